import { useState } from "preact/hooks";
import { folded } from "../../sheet/ids";
import { toast } from "../../shell/announcer";
import { Button } from "../../ui/Button";
import { useAction } from "../../ui/useAction";
import { t } from "../strings";
import type { Club, Night } from "../types";

interface Props {
  club: Club;
  night: Night;
}

function attend({ club, night }: Props, entrants: string[][], here: boolean) {
  return club.send({ type: "attend", night: night.number, entrants, here });
}

/** Players one by one, or the pairs that last. */
function Ticks({ listed, ...props }: Props & { listed: string[][] }) {
  const here = new Set(props.night.here.map(String));
  // A tick shows at once, however slow the connection.
  const [waiting, setWaiting] = useState<{ keys: string[]; here: boolean }[]>([]);
  const isHere = (key: string) =>
    waiting.filter(({ keys }) => keys.includes(key)).pop()?.here ?? here.has(key);

  function tick(entrants: string[][], here: boolean) {
    const wish = { keys: entrants.map(String), here };
    setWaiting((all) => [...all, wish]);
    attend(props, entrants, here)
      .catch(toast)
      .finally(() => setWaiting((all) => all.filter((other) => other !== wish)));
  }

  // A pair of which one plays with a stand-in tonight is left as it is.
  const busy = new Set(props.night.here.flat());
  const absent = listed.filter((entrant) => !entrant.some((player) => busy.has(player)));
  return (
    <>
      <Button icon="check" onClick={() => tick(absent, true)}>
        {t("everyone")}
      </Button>
      <div class={listed[0]?.length === 2 ? "club-ticks pairs" : "club-ticks"}>
        {listed.map((entrant) => (
          <label key={`${entrant}`}>
            <input
              type="checkbox"
              checked={isHere(`${entrant}`)}
              onChange={(event) => tick([entrant], event.currentTarget.checked)}
            />
            <span>{props.club.nameOf(entrant)}</span>
          </label>
        ))}
      </div>
    </>
  );
}

function OneByOne(props: Props) {
  const here = new Set(props.night.here.flat());
  const listed = props.club.players.filter(({ id, retired }) => !retired || here.has(id));
  return <Ticks {...props} listed={listed.map(({ id }) => [id])} />;
}

function InPairs(props: Props) {
  const { club, night } = props;
  const [first, setFirst] = useState<string>();
  const [hadPairs] = useState(club.pairs.length > 0);
  const paired = new Set(night.here.flat());

  const playing = new Set(club.players.filter(({ retired }) => !retired).map(({ id }) => id));
  const lasting = club.pairs.filter((pair) => pair.every((id) => playing.has(id)));
  const listed = [...new Map([...lasting, ...night.here].map((pair) => [`${pair}`, pair])).values()];

  function pick(id: string) {
    setFirst(first ? undefined : id);
    if (first && first !== id) attend(props, [[first, id]], true).catch(toast);
  }

  // Those who are paired keep their places, and the first pairs grow below them, so
  // that no name slides under a finger.
  return (
    <>
      {listed.length > 0 && hadPairs && <Ticks {...props} listed={listed} />}
      <details open={!hadPairs}>
        <summary>{t("pairUp")}</summary>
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
      </details>
      {listed.length > 0 && !hadPairs && <Ticks {...props} listed={listed} />}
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
  const { here, rounds, entrant_size } = props.night;
  return (
    <details class="card club-here" key={rounds.length} open={!rounds.length}>
      <summary>{t("whoIsHere", { count: here.length * entrant_size })}</summary>
      <div class="stack">
        {rounds.length > 0 && (
          <p class="muted">{t(rounds.at(-1)?.knockout ? "bracketClosed" : "comeAndGo")}</p>
        )}
        {entrant_size === 1 ? <OneByOne {...props} /> : <InPairs {...props} />}
        <Newcomer {...props} />
      </div>
    </details>
  );
}
