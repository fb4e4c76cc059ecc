import type { Action } from "../../api/types";
import { TextArea } from "../../kit";
import { textField } from "../../table";

interface ReasonProps {
  action: Action;
  name?: string;
  value: string;
  onChange: (text: string) => void;
}

/** The Chief's optional word on a ruling. */
export function Reason({ action, name = "reason", ...text }: ReasonProps) {
  return <TextArea label="Your reason, if you have one" rows={1} maxLength={textField(action, name)?.max} {...text} />;
}
