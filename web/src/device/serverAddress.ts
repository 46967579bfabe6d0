/** The origin of a server, from its address as people type or paste it; null if it is none. */
export function originOf(typed: string): string | null {
  const text = typed.trim();
  // Machines on the same Wi-Fi have no certificates.
  const nearby = /^(localhost|[\d.]+|\[.*\]|[^/:]+\.local)(:\d+)?(\/|$)/i.test(text);
  try {
    const url = new URL(text.includes("://") ? text : `${nearby ? "http" : "https"}://${text}`);
    return /^https?:$/.test(url.protocol) && !/\s/.test(text) ? url.origin : null;
  } catch {
    return null;
  }
}
