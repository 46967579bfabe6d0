import { useLoad } from "../../api/useLoad";
import { invitationTo } from "../../invite/invitationTo";

/** A page's QR code with its caption; nothing, where no other device could open the page. */
export function QrCode({ path, caption }: { path: string; caption: string }) {
  const qr = useLoad(() => invitationTo(path), [path]).data?.qr;
  return qr ? (
    <figure class="club-qr">
      <img src={qr} alt="" />
      <figcaption>{caption}</figcaption>
    </figure>
  ) : null;
}
