import { useEffect, useRef, useState } from "preact/hooks";
import { save } from "../../api/http";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { PRODUCT } from "../../ui/Page";
import type { DialogProps } from "./Form";
import { dateOf } from "../people/Matches";
import { t } from "../strings";
import { ranking, type Sheet } from "../types";

const [WIDTH, MARGIN, ROW] = [1080, 72, 132];
const [FELT, EDGE, IVORY, GOLD, INK] = ["#22735a", "#134737", "#fffaee", "#ffd166", "#1d2622"];
const [SANS, SERIF] = ["system-ui, sans-serif", "ui-serif, Georgia, serif"];

/** The result as it would be chalked up: on felt, a tile for each side, the best first. */
function draw(canvas: HTMLCanvasElement, sheet: Sheet): void {
  const sides = ranking(sheet);
  const top = 330;
  Object.assign(canvas, { width: WIDTH, height: top + sides.length * ROW + 130 });
  const pen = canvas.getContext("2d");
  if (!pen) return;

  /** Shrinks the text until it fits. */
  function put(
    text: string,
    x: number,
    y: number,
    room: number,
    font: [number, number, string],
    ink: string,
    align: CanvasTextAlign = "center",
  ) {
    if (!pen) return;
    const [weight, size, family] = font;
    pen.font = `${weight} ${size}px ${family}`;
    pen.font = `${weight} ${Math.min(size, (size * room) / pen.measureText(text).width)}px ${family}`;
    Object.assign(pen, { fillStyle: ink, textAlign: align, textBaseline: "middle" });
    pen.fillText(text, x, y);
  }

  const felt = pen.createRadialGradient(
    WIDTH / 2,
    canvas.height * 0.4,
    120,
    WIDTH / 2,
    canvas.height / 2,
    Math.max(WIDTH, canvas.height) * 0.8,
  );
  felt.addColorStop(0, FELT);
  felt.addColorStop(1, EDGE);
  pen.fillStyle = felt;
  pen.fillRect(0, 0, WIDTH, canvas.height);

  const [middle, across] = [WIDTH / 2, WIDTH - 2 * MARGIN];
  const played = sheet.earlier + sheet.rounds.filter((round) => round.counted && round.finished).length;
  put([sheet.heading, sheet.title].filter(Boolean).join(" · "), middle, 105, across, [700, 76, SERIF], IVORY);
  put(
    `${dateOf(sheet.started)} · ${t("roundCount", { count: played })}`,
    middle,
    182,
    across,
    [400, 36, SANS],
    IVORY,
  );
  put(sheet.winners.length ? sheet.outlook : sheet.goal, middle, 260, across, [700, 50, SANS], GOLD);
  for (const [place, { name, total, won, gone }] of sides.entries()) {
    const [y, divide] = [top + place * ROW, WIDTH - MARGIN - 260];
    for (const [drop, fill] of [
      [8, "#00000055"],
      [0, won ? GOLD : gone ? "#cfcab9" : IVORY],
    ] as const) {
      pen.fillStyle = fill;
      pen.beginPath();
      pen.roundRect(MARGIN, y + drop, across, ROW - 22, 22);
      pen.fill();
    }
    pen.fillStyle = "#00000033";
    pen.fillRect(divide, y + 16, 4, ROW - 54);
    const line = y + (ROW - 22) / 2 + 2;
    put(
      gone ? `${name} (${t("hasLeft")})` : name,
      MARGIN + 36,
      line,
      divide - MARGIN - 66,
      [won ? 700 : 500, 56, SANS],
      INK,
      "left",
    );
    put(`${total}`, divide + 132, line, 220, [700, 76, SANS], INK);
  }
  put(PRODUCT, middle, canvas.height - 66, across, [700, 38, SERIF], IVORY);
}

export function Picture({ sheet, onClose }: DialogProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  // Made beforehand, since a phone shares only straight from the tap.
  const [file, setFile] = useState<File>();
  const told = ranking(sheet)
    .map(({ name, total }) => `${name} ${total}`)
    .join(", ");
  useEffect(() => {
    if (!canvas.current) return;
    draw(canvas.current, sheet);
    const name = `${sheet.game}-${new Date(sheet.started * 1000).toISOString().slice(0, 10)}.png`;
    canvas.current.toBlob((blob) => blob && setFile(new File([blob], name, { type: "image/png" })));
  }, [told, sheet.outlook]);
  const canShare = file && navigator.canShare?.({ files: [file] });
  return (
    <Dialog title={t("picture")} onClose={onClose}>
      <canvas ref={canvas} class="sheet-picture" role="img" aria-label={told} />
      {canShare && (
        // It is rejected when the user closes the phone's own dialog.
        <Button
          look="primary"
          icon="upload"
          onClick={() => void navigator.share({ files: [file] }).catch(() => undefined)}
        >
          {t("sharePicture")}
        </Button>
      )}
      {file && (
        <Button look={canShare ? "" : "primary"} icon="download" onClick={() => save(file.name, file)}>
          {t("savePicture")}
        </Button>
      )}
    </Dialog>
  );
}
