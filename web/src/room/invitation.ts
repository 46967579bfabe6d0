export interface Invitation {
  code?: string;
  /** A page of the app, and the whole address that it was found in. */
  path?: string;
  link?: string;
}

const PAGE = /\/(?:r|sheet)\/[0-9a-f]{24}(?:#\w+=[\w-]+)?/;

/** What was typed or pasted where a table's code is asked for: a code, a link, or a message with one. */
export function readInvitation(text: string): Invitation {
  const path = PAGE.exec(text)?.[0];
  if (path) {
    const start = /https?:\/\/\S*$/.exec(text.slice(0, text.indexOf(path)))?.[0];
    return { path, link: start && start + path };
  }
  if (/^\s*[0-9a-f]{24}\s*$/.test(text)) return { path: `/r/${text.trim()}` };
  const letters = text.replace(/[^a-z0-9]/gi, "");
  if (letters.length <= 12 && !text.includes("/")) return letters ? { code: letters } : {};
  return { code: /\b[B-DF-HJ-NP-TV-XZ]{6}\b/.exec(text)?.[0] };
}
