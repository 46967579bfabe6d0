import { api } from "../api/http";
import type { Schemas } from "../api/types";
import { useLoad } from "../api/useLoad";

/** A page's QR code with its caption; nothing, where no other device could open the page. */
export function QrCode({ path, caption }: { path: string; caption: string }) {
  const ask = () => api<Schemas["Invitation"]>(`/api/invitation?path=${encodeURIComponent(path)}`);
  const qr = useLoad(ask, [path]).data?.qr;
  return qr ? (
    <figure class="club-qr">
      <img src={qr} alt="" />
      <figcaption>{caption}</figcaption>
    </figure>
  ) : null;
}
