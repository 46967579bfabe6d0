import { Face } from "../faces/Face";
import { Icon } from "../ui/Icon";
import { colourOfSide, type Player } from "./scene";
import "./avatar.css";

/** A bot's face, a person's initial, or a sign that the seat is open or the computer stands in. */
export function Avatar({ player: { name, side, bot, kind = "person", mood } }: { player: Player }) {
  return (
    <span class={`avatar ${kind}`} style={colourOfSide(side)} aria-hidden="true">
      {kind === "bot" ? (
        <Face name={name} mood={mood} />
      ) : bot || kind === "open" ? (
        <Icon name={bot ? "bot" : "plus"} />
      ) : (
        [...name][0]?.toUpperCase()
      )}
    </span>
  );
}
