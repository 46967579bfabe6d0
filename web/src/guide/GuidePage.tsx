import { post } from "../api/http";
import type { Schemas } from "../api/types";
import { useLoad } from "../api/useLoad";
import { enterRoom } from "../room/tickets";
import { settings } from "../shell/settings";
import { Page, Pending } from "../ui/Page";
import { t } from "./strings";

/** However it is played against `heaviest`, this deal has a lead of 9-9, a fork, a pass and a block. */
const LESSON_SEED = 1403;

export function GuidePage() {
  const opening = useLoad(async () => {
    const body: Schemas["NewRoom"] = {
      seats: [
        { kind: "here", name: settings().name || t("you") },
        { kind: "bot", bot: "heaviest", name: t("teacher") },
      ],
      settings: { pace: "slow" },
      seed: LESSON_SEED,
    };
    enterRoom(await post("/api/rooms", { body }), { replace: true, guided: true });
  }, []);
  return (
    <Page title={t("title")}>
      <Pending {...opening} />
    </Page>
  );
}
