import { MAX_NAME_LENGTH } from "../api/session";
import { TextField } from "../kit";

interface NameFieldProps {
  value: string;
  error?: string;
  onChange: (name: string) => void;
  onEnter: () => void;
}

/** All that a guest is asked. */
export function NameField({ onChange, onEnter, ...field }: NameFieldProps) {
  return (
    <TextField
      label="Your name"
      autoComplete="nickname"
      enterKeyHint="go"
      maxLength={MAX_NAME_LENGTH}
      onChange={(event) => onChange(event.target.value)}
      onKeyDown={(event) => event.key === "Enter" && !event.nativeEvent.isComposing && onEnter()}
      {...field}
    />
  );
}
