import clsx from "clsx";
import { type ComponentProps, type ReactNode, useId } from "react";
import { Button } from "./Button";
import "./Fields.css";

interface TextAreaProps extends Omit<ComponentProps<"textarea">, "value" | "onChange"> {
  label: string;
  value: string;
  onChange: (value: string) => void;
}

/** A note to type on. It grows with its text, and counts down when `maxLength` is near. */
export function TextArea({ label, value, onChange, className, rows = 2, maxLength, ...rest }: TextAreaProps) {
  const id = useId();
  const left = (maxLength ?? Number.POSITIVE_INFINITY) - value.length;
  return (
    <div className={clsx("text-area on-paper", className)}>
      <div className="spread">
        <label className="label" htmlFor={id}>
          {label}
        </label>
        {left <= 40 && <span className="quiet">{left} left</span>}
      </div>
      <textarea
        id={id}
        value={value}
        rows={rows}
        maxLength={maxLength}
        style={{ "--rows": rows }}
        onChange={(event) => onChange(event.target.value)}
        {...rest}
      />
    </div>
  );
}

interface TextFieldProps extends ComponentProps<"input"> {
  label: string;
  hint?: ReactNode;
  error?: string;
}

export function TextField({ label, hint, error, className, ...input }: TextFieldProps) {
  const id = useId();
  return (
    <div className={clsx("field", className)}>
      <label className="label" htmlFor={id}>
        {label}
      </label>
      <input
        id={id}
        className="input"
        aria-invalid={Boolean(error)}
        aria-describedby={error || hint ? `${id}-help` : undefined}
        {...input}
      />
      {error ? (
        <p id={`${id}-help`} className="warning" role="alert">
          {error}
        </p>
      ) : (
        hint && (
          <p id={`${id}-help`} className="quiet">
            {hint}
          </p>
        )
      )}
    </div>
  );
}

export function Switch({
  label,
  hint,
  checked,
  onChange,
}: {
  label: string;
  hint?: ReactNode;
  checked: boolean;
  onChange: (checked: boolean) => void;
}) {
  return (
    <label className="switch">
      <span>
        <b>{label}</b> {hint && <span className="quiet">{hint}</span>}
      </span>
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.target.checked)} />
    </label>
  );
}

interface ChoicesProps<T> {
  label: string;
  options: readonly { value: T; label: ReactNode; hint?: ReactNode }[];
  value: T | undefined;
  onChange: (value: T) => void;
}

/** One of a few, all in sight. */
export function Choices<T extends string | number | null>({ label, options, value, onChange }: ChoicesProps<T>) {
  const name = useId();
  return (
    <fieldset className="choices">
      <legend className="label">{label}</legend>
      {options.map((option) => (
        <label key={option.value} className={clsx("choice", option.value === value && "is-picked")}>
          <input type="radio" name={name} checked={option.value === value} onChange={() => onChange(option.value)} />
          <b>{option.label}</b> {option.hint && <small>{option.hint}</small>}
        </label>
      ))}
    </fieldset>
  );
}

interface StepperProps {
  label: string;
  hint?: ReactNode;
  value: number;
  min: number;
  max: number;
  onChange: (value: number) => void;
  /** Shown in place of the number. */
  display?: string;
}

export function Stepper({ label, hint, value, min, max, onChange, display }: StepperProps) {
  return (
    <fieldset className="stepper" aria-label={label}>
      <span>
        <b>{label}</b> {hint && <span className="quiet">{hint}</span>}
      </span>
      <Button icon="minus" aria-label={`${label}: fewer`} disabled={value <= min} onClick={() => onChange(value - 1)} />
      <output>{display ?? value}</output>
      <Button icon="plus" aria-label={`${label}: more`} disabled={value >= max} onClick={() => onChange(value + 1)} />
    </fieldset>
  );
}
