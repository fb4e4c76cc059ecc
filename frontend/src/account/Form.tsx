import { useMutation } from "@tanstack/react-query";
import { type ComponentProps, createContext, type ReactNode, use, useEffect, useId, useRef } from "react";
import { ApiError } from "../api/client";
import { ActionBar, Button, TextField } from "../kit";

const FieldErrors = createContext<Record<string, string>>({});

interface FormProps {
  /** Names what the button does. */
  action: string;
  /** Is given a reader of the form's fields. A refusal that it throws is shown beside the field that it names. */
  onSubmit: (field: (name: string) => string) => Promise<unknown>;
  children: ReactNode;
}

/** A paper form, with its button in the bar. */
export function Form({ action, onSubmit, children }: FormProps) {
  const id = useId();
  const form = useRef<HTMLFormElement>(null);
  const { mutate, error, isPending } = useMutation({
    mutationFn: (data: FormData) => onSubmit((name) => String(data.get(name) ?? "")),
  });
  const errors = error instanceof ApiError ? error.errors : {};
  const isShownAtAField = Object.keys(errors).some((name) => form.current?.elements.namedItem(name));
  useEffect(() => {
    if (error) form.current?.querySelector<HTMLElement>("[aria-invalid=true], .warning[tabindex]")?.focus();
  }, [error]);
  return (
    <form
      id={id}
      ref={form}
      className="account-sheet sheet stack on-paper"
      onSubmit={(event) => {
        event.preventDefault();
        if (!isPending) mutate(new FormData(event.currentTarget));
      }}
    >
      <FieldErrors value={errors}>{children}</FieldErrors>
      {error && !isShownAtAField && (
        <p className="warning" role="alert" tabIndex={-1}>
          {error.message}
        </p>
      )}
      <ActionBar>
        <Button variant="gold" arrow type="submit" form={id} disabled={isPending}>
          {action}
        </Button>
      </ActionBar>
    </form>
  );
}

type FieldProps = ComponentProps<typeof TextField> & { name: string };

export function Field(props: FieldProps) {
  return <TextField required error={use(FieldErrors)[props.name]} {...props} />;
}

export function UsernameField(props: Omit<FieldProps, "name">) {
  return <Field name="username" autoComplete="username" autoCapitalize="none" spellCheck={false} {...props} />;
}

export function PasswordField({ label = "Password" }: { label?: string }) {
  return <Field name="password" label={label} type="password" autoComplete="current-password" />;
}

export function NewPasswordField({ name = "new_password", label = "New password" }) {
  return <Field name={name} label={label} type="password" autoComplete="new-password" hint="At least 8 characters." />;
}
