import { useEffect, useState } from "preact/hooks";
import { post } from "../api/http";
import { useLoad } from "../api/useLoad";
import { language } from "../i18n";
import { announce } from "../shell/announcer";
import { studyPath } from "./links";
import { Pending } from "../ui/Page";
import { RankedMoves } from "./RankedMoves";
import { t } from "./strings";
import type { PanelProps } from "./types";

/** Asks once, for the move in hand: the other players are told of every request. */
export function HintPanel({ room, token, state, onShow }: PanelProps) {
  const body = { seat: state.you.seat ?? 0 };
  const loaded = useLoad(() => post("/api/rooms/{room}/hint", { path: { room }, body, token }), [language()]);
  const [chosen, choose] = useState<string>();
  const best = loaded.data?.moves[0];
  const shown = chosen ?? best?.move;

  useEffect(() => {
    onShow(shown ?? null);
    return () => onShow(null);
  }, [shown]);
  useEffect(
    () => best && announce(t("suggests", { move: [best.label, best.reason].filter(Boolean).join("; ") })),
    [best],
  );

  if (loaded.error) return <Pending {...loaded} />;
  if (!loaded.data) return <p class="muted">{t("thinking")}</p>;
  return (
    <>
      <RankedMoves {...loaded.data} shown={shown} onShow={choose} />
      <a href={studyPath(loaded.data.position)}>{t("study")}</a>
    </>
  );
}
