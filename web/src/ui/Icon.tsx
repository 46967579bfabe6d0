const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  first: "M18 5l-7 7 7 7M6 5v14",
  last: "M6 5l7 7-7 7M18 5v14",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 13l4 4L19 7",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  menu: "M4 7h16M4 12h16M4 17h16",
  settings: "M4 7h9m4 0h3M4 17h3m4 0h9M13 7a2 2 0 104 0 2 2 0 10-4 0M7 17a2 2 0 104 0 2 2 0 10-4 0",
  play: "M8 5v14l11-7z",
  people: "M6 8a3 3 0 106 0 3 3 0 10-6 0M3 20a6 6 0 0112 0M16 5a3 3 0 010 6m2 4a6 6 0 013 5",
  bot: "M5 9h14v10H5zM12 9V5M9 13v1m6-1v1M2 13v2m20-2v2",
  book: "M12 7c-2-2-5-2-9-2v13c4 0 7 0 9 2 2-2 5-2 9-2V5c-4 0-7 0-9 2v13",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  bulb: "M9 16c0-3-3-3-3-7a6 6 0 0112 0c0 4-3 4-3 7zM10 20h4",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M10 12a2 2 0 104 0 2 2 0 10-4 0",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-6",
  undo: "M8 5L4 9l4 4M4 9h11a5 5 0 010 10h-4",
  sort: "M7 5v14l-3-3m3 3l3-3M14 6h7m-7 5h5m-5 5h3",
  fit: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
  link: "M10 14l4-4M8 11l-3 3a3.5 3.5 0 005 5l3-3m3-3l3-3a3.5 3.5 0 00-5-5l-3 3",
  download: "M12 4v11l-4-4m4 4l4-4M5 20h14",
  upload: "M12 15V4L8 8m4-4l4 4M5 20h14",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  shield: "M12 3l8 3c0 8-2 12-8 15-6-3-8-7-8-15zM9 12l2 2 4-5",
  list: "M9 6h11M9 12h11M9 18h11M4 6h1m-1 6h1m-1 6h1",
  keys: "M3 6h18v12H3zM7 10h0m3 0h0m4 0h0m3 0h0M8 14h8",
  trophy: "M7 4h10v5a5 5 0 01-10 0zM7 6H3c0 3 1 5 4 5m10-5h4c0 3-1 5-4 5m-5 3v6m-4 0h8",
  swap: "M8 20V4L4 8m4-4l4 4m4-4v16l4-4m-4 4l-4-4",
  flag: "M6 21V4h12l-3 4 3 4H6",
  home: "M3 11l9-8 9 8M6 9v11h12V9M10 20v-6h4v6",
  sound: "M4 9v6h4l5 4V5L8 9zM16 9a4 4 0 010 6m2.5-9a8 8 0 010 12",
  mute: "M4 9v6h4l5 4V5L8 9zM17 10l4 4m0-4l-4 4",
  letters: "M2 19L8 5l6 14M4.5 14h7M15 19l3.5-8 3.5 8m-6-2h5",
  tiles: "M3 8h18v9H3zM12 8v9M7.5 12.5h0m8-1.5h0m2 3h0",
  puzzle: "M5 8h4a2.5 2.5 0 114 0h4v4a2.5 2.5 0 110 4v4H5v-4a2.5 2.5 0 100-4z",
  down: "M5 9l7 7 7-7",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  onClick: () => void;
  /** Stays focusable, so that a keyboard user's place is not lost. */
  disabled?: boolean;
  pressed?: boolean;
}

export function IconButton({ icon, label, onClick, disabled, pressed }: IconButtonProps) {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      title={label}
      aria-disabled={disabled}
      aria-pressed={pressed}
      onClick={() => disabled || onClick()}
    >
      <Icon name={icon} />
    </button>
  );
}

/** A control's full name, with the word that shows on it, so that it can be asked for by voice. */
export function nameWith(word: string, label: string): string {
  return ` ${label} `.toLowerCase().includes(` ${word} `.toLowerCase()) ? label : `${word}: ${label}`;
}

/** An icon with its word beneath, and a longer `label` where the word says too little. */
export function ToolButton({
  icon,
  word,
  label,
  onClick,
  pressed,
}: Omit<IconButtonProps, "label" | "disabled"> & { word: string; label?: string }) {
  return (
    <button
      type="button"
      class="tool"
      aria-label={label && nameWith(word, label)}
      aria-pressed={pressed}
      onClick={onClick}
    >
      <Icon name={icon} />
      <span>{word}</span>
    </button>
  );
}
