import type { ComponentChildren } from "preact";
import { Field } from "../../ui/fields";
import type { SheetProps } from "../types";

export interface DialogProps extends SheetProps {
  onClose: () => void;
}

interface FormProps {
  submit: string;
  problem?: string;
  onSubmit: () => void;
  children: ComponentChildren;
}

export function Form({ submit, problem, onSubmit, children }: FormProps) {
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (!problem) onSubmit();
      }}
    >
      {children}
      <div role="alert">{problem && <p class="notice bad">{problem}</p>}</div>
      <button class="button primary">{submit}</button>
    </form>
  );
}

interface NumberProps {
  label: string;
  help?: string;
  value: string;
  pattern: string;
  onChange: (text: string) => void;
}

export function NumberField({ label, help, value, pattern, onChange }: NumberProps) {
  return (
    <Field {...{ label, help }}>
      <input
        required
        inputMode="numeric"
        {...{ value, pattern }}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </Field>
  );
}
