import { api } from "../api/http";
import type { Schemas } from "../api/types";
import { useLoad } from "../api/useLoad";

export function invitationTo(path: string) {
  return api<Schemas["Invitation"]>(`/api/invitation?path=${encodeURIComponent(path)}`);
}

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
