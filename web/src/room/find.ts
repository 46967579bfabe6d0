import { ApiError, get } from "../api/http";
import { hasOwnServer } from "../device/bundle";
import { askForServer } from "../device/NeedsServer";
import { navigate } from "../shell/router";
import { readInvitation } from "./invitation";
import { t } from "./strings";

/** Goes to the table that a code or a pasted link names. Rejects with the reason if there is none. */
export async function goToTable(text: string): Promise<void> {
  const nearby = /\/nearby\?code=\S+/.exec(text)?.[0];
  if (nearby) return navigate(nearby);
  const { code, path, link } = readInvitation(text);
  if (code && !hasOwnServer) return askForServer(`/?code=${code}`);
  if (code) {
    const { room } = await get("/api/codes/{code}", { path: { code } });
    return navigate(`/r/${room}`);
  }
  if (!path) throw new Error(t("noCode"));
  // One server may have several addresses, so it is asked before the browser goes to another.
  const room = /^\/r\/(\w+)/.exec(path)?.[1];
  try {
    if (room) await get("/api/rooms/{room}", { path: { room } });
    navigate(path);
  } catch (error) {
    if (error instanceof ApiError && !link && !hasOwnServer) return askForServer(path);
    if (!(error instanceof ApiError) || !link || link.startsWith(`${location.origin}/`)) throw error;
    location.assign(link);
  }
}
