import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface Labelled {
  label: string;
  help?: string;
}

/** A label and a line of help round one input or select. */
export function Field({ label, help, children }: Labelled & { children: ComponentChildren }) {
  return (
    <label class="field">
      <span>
        <b>{label}</b>
        {help && <small>{help}</small>}
      </span>
      {children}
    </label>
  );
}

export function Switch(props: Labelled & { checked: boolean; onChange: (checked: boolean) => void }) {
  return (
    <Field label={props.label} help={props.help}>
      <input
        type="checkbox"
        role="switch"
        checked={props.checked}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
    </Field>
  );
}

interface ChoiceProps<T> {
  label: string;
  value: T;
  options: readonly (readonly [value: T, label: ComponentChildren])[];
  onChange: (value: T) => void;
  /** "segments" for a few short words in a row; "cards" for a grid with room for a line of help. */
  look?: "segments" | "cards";
}

/** One of a few, as radio buttons. */
export function Choice<T>({ label, value, options, onChange, look = "segments" }: ChoiceProps<T>) {
  const name = useId();
  return (
    <fieldset>
      <legend>{label}</legend>
      <div class={`choice ${look}`}>
        {options.map(([option, text]) => (
          <label key={option}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            <span>{text}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
