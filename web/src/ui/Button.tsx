import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./Icon";

interface ButtonProps {
  /** Classes from controls.css, such as "primary big". */
  look?: string;
  icon?: IconName;
  children: ComponentChildren;
}

/** A button, or with `href` a link that looks like one. */
export function Button({
  look = "",
  icon,
  children,
  href,
  onClick,
}: ButtonProps & { href?: string; onClick?: () => void }) {
  const content = [icon && <Icon name={icon} />, children];
  return href ? (
    <a class={`button ${look}`} href={href}>
      {content}
    </a>
  ) : (
    <button type="button" class={`button ${look}`} onClick={onClick}>
      {content}
    </button>
  );
}

export function FileButton({ look = "", children, onFile }: ButtonProps & { onFile: (file: File) => void }) {
  return (
    <label class={`button file-button ${look}`}>
      <Icon name="upload" />
      {children}
      <input
        type="file"
        onChange={({ currentTarget: input }) => {
          const file = input.files?.[0];
          if (file) onFile(file);
          // So that the same file, once mended, can be chosen again.
          input.value = "";
        }}
      />
    </label>
  );
}
