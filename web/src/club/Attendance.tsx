import { useState } from "preact/hooks";
import { folded } from "../sheet/ids";
import { toast } from "../shell/announcer";
import { Button } from "../ui/Button";
import { IconButton } from "../ui/Icon";
import { useAction } from "../ui/useAction";
import { t } from "./strings";
import type { Club, Night } from "./types";

interface Props {
  club: Club;
  night: Night;
}

function attend({ club, night }: Props, entrants: string[][], here: boolean) {
  return club.send({ type: "attend", night: night.number, entrants, here });
}

function OneByOne(props: Props) {
  const here = new Set(props.night.here.flat());
  // A tick shows at once, however slow the connection.
  const [waiting, setWaiting] = useState<{ players: string[]; here: boolean }[]>([]);
  const isHere = (id: string) =>
    waiting.filter(({ players }) => players.includes(id)).pop()?.here ?? here.has(id);
  const listed = props.club.players.filter(({ id, retired }) => !retired || here.has(id));

  function tick(players: string[], here: boolean) {
    const wish = { players, here };
    setWaiting((all) => [...all, wish]);
    attend(
      props,
      players.map((player) => [player]),
      here,
    )
      .catch(toast)
      .finally(() => setWaiting((all) => all.filter((other) => other !== wish)));
  }

  return (
    <>
      <Button
        icon="check"
        onClick={() =>
          tick(
            listed.map(({ id }) => id),
            true,
          )
        }
      >
        {t("everyone")}
      </Button>
      <div class="club-ticks">
        {listed.map(({ id, name }) => (
          <label key={id}>
            <input
              type="checkbox"
              checked={isHere(id)}
              onChange={(event) => tick([id], event.currentTarget.checked)}
            />
            <span>{name}</span>
          </label>
        ))}
      </div>
    </>
  );
}

function InPairs(props: Props) {
  const { club, night } = props;
  const [first, setFirst] = useState<string>();
  const paired = new Set(night.here.flat());

  function pick(id: string) {
    setFirst(first ? undefined : id);
    if (first && first !== id) attend(props, [[first, id]], true).catch(toast);
  }

  // Those who are paired keep their places, so that no name slides under a finger.
  return (
    <>
      <p>{t("pairUp")}</p>
      <div class="club-ticks">
        {club.players
          .filter(({ retired }) => !retired)
          .map(({ id, name }) => (
            <button
              key={id}
              type="button"
              disabled={paired.has(id)}
              aria-pressed={id === first}
              onClick={() => pick(id)}
            >
              {name}
            </button>
          ))}
      </div>
      <ul class="plain club-roster">
        {night.here.map((pair) => (
          <li key={pair.join()}>
            <span class="grow">{club.nameOf(pair)}</span>
            <IconButton
              icon="close"
              label={t("remove", { name: club.nameOf(pair) })}
              onClick={() => attend(props, [pair], false).catch(toast)}
            />
          </li>
        ))}
      </ul>
    </>
  );
}

function Newcomer(props: Props) {
  const [name, setName] = useState("");
  const [run] = useAction();

  async function add() {
    const { players } = await props.club.send({ type: "add", names: [name] });
    const player = players.find((each) => folded(each.name) === folded(name));
    if (player && props.night.entrant_size === 1) await attend(props, [[player.id]], true);
    setName("");
  }

  return (
    <form
      class="copy-field"
      onSubmit={(event) => {
        event.preventDefault();
        run(add);
      }}
    >
      <input
        required
        maxLength={60}
        value={name}
        aria-label={t("newcomer")}
        placeholder={t("newcomer")}
        onInput={(event) => setName(event.currentTarget.value)}
      />
      <button class="button">{t("add")}</button>
    </form>
  );
}

/** Who has come. It folds away once the first round is drawn. */
export function Attendance(props: Props) {
  const { here, rounds, entrant_size, format } = props.night;
  return (
    <details class="card club-here" key={rounds.length} open={!rounds.length}>
      <summary>{t("whoIsHere", { count: here.length * entrant_size })}</summary>
      <div class="stack">
        {rounds.length > 0 && <p class="muted">{t(format === "knockout" ? "bracketClosed" : "comeAndGo")}</p>}
        {entrant_size === 1 ? <OneByOne {...props} /> : <InPairs {...props} />}
        <Newcomer {...props} />
      </div>
    </details>
  );
}
