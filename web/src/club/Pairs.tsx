import { toast } from "../shell/announcer";
import { IconButton } from "../ui/Icon";
import { t } from "./strings";
import type { Club } from "./types";

/** The pairs that last from night to night. */
export function Pairs({ club }: { club: Club }) {
  if (!club.pairs.length) return null;
  function split([one = "", other = ""]: string[]) {
    const keep = (kept: boolean) => club.send({ type: "pairs", pairs: [[one, other]], kept });
    const said = t("wasSplit", { name: club.nameOf([one, other]) });
    keep(false).then(() => toast(said, { undo: () => void keep(true).catch(toast) }), toast);
  }
  return (
    <section class="card stack">
      <h2>
        {t("pairs")} ({club.pairs.length})
      </h2>
      <ul class="plain club-roster">
        {club.pairs.map((pair) => (
          <li key={pair.join()}>
            <span class="grow">{club.nameOf(pair)}</span>
            {club.organiser && (
              <IconButton
                icon="close"
                label={t("split", { name: club.nameOf(pair) })}
                onClick={() => split(pair)}
              />
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
