/** Between the names in a form and the columns of a sheet. */
import { folded } from "../ids";
import { personNamed, playerOf } from "./people";
import { t } from "../strings";
import type { Person, Player, Sheet } from "../types";

/** With `byTeams`, four names in order of play become two columns. */
export function lineupOf(names: string[], byTeams: boolean, known: Person[]): Player[] {
  const players: Player[] = [];
  const columns = byTeams
    ? [0, 1].map((side) => [names[side], names[side + 2]])
    : names.map((name) => [name]);
  for (const [at, typed] of columns.entries()) {
    const people = typed.flatMap((name = "") => (folded(name) ? [personNamed(name, known)] : []));
    const unnamed = byTeams ? t(at ? "them" : "us") : t("player", { number: at + 1 });
    players.push(playerOf(people, unnamed, players));
  }
  return players;
}

/** Why these cannot play together, if two of them are the same person. */
export function clashIn(players: Player[]): string {
  const names = players.flatMap(({ name, people }) =>
    people?.length ? people.map((each) => each.name) : [name],
  );
  const twice = names.find((name, at) => names.findIndex((other) => folded(other) === folded(name)) < at);
  return twice ? t("twice", { name: twice }) : "";
}

export function isByTeams(sheet: Sheet): boolean {
  return sheet.partners && sheet.players.length === 2;
}

/** The two people of a pair that was given one name, as in "Kari & Ola". */
function partnersIn(name: string): string[] {
  const parts = name.split(/\s*[&+/]\s*|\s+(?:and|og|y|e(?=\s+h?[ií]))\s+/i);
  return parts.length === 2 ? parts : [name];
}

/** The names of these columns as a form has them. */
export function namesOf(players: Player[], byTeams: boolean): string[] {
  const people = players.map(
    ({ name, people }) => people?.map((each) => each.name) ?? (byTeams ? partnersIn(name) : [name]),
  );
  return byTeams
    ? [0, 1, 2, 3].map((seat) => people[seat % 2]?.[seat >> 1] ?? "")
    : people.map(([name = ""]) => name);
}
