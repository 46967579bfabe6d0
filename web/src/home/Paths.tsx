import { Icon, type IconName } from "../ui/Icon";
import { t } from "./strings";

type Key = keyof typeof t.catalogue;
/** A name that has a line of help beside it in the strings. */
type Helped = { [Name in Key]: `${Name}Help` extends Key ? Name : never }[Key];
type Path = readonly [href: string, icon: IconName, name: Helped];

export const MAIN: Path[] = [
  ["/sheet", "pencil", "sheet"],
  ["/new?friends", "people", "friends"],
];

export const FURTHER: Path[] = [
  ["/new", "tiles", "games"],
  ["/rules", "book", "rules"],
  ["/puzzles", "puzzle", "puzzles"],
  ["/analyse", "bulb", "analyse"],
  ["/progress", "chart", "progress"],
  ["/club", "trophy", "club"],
];

/** Cards that lead to the other pages. */
export function Paths({ paths, look }: { paths: Path[]; look: "main" | "further" }) {
  return (
    <div class={`home-paths ${look}`}>
      {paths.map(([href, icon, name]) => (
        <a class="card" href={href}>
          <Icon name={icon} />
          <b>{t(name)}</b>
          <small>{t(`${name}Help`)}</small>
        </a>
      ))}
    </div>
  );
}
