import { useMode } from "../api/rulesets";
import { KeepVariant } from "../setup/KeepVariant";
import { isMadeToOrder } from "../setup/options";
import { useTable } from "./context";

/** Anyone who likes a table's house rules may take them home. */
export function KeepTableVariant() {
  const { view } = useTable();
  const mode = useMode(view);
  return (
    mode && isMadeToOrder(mode) && <KeepVariant mode={mode} draft={{ ...view, name: view.name || view.variant.name }} />
  );
}
