import clsx from "clsx";
import type { ReactNode } from "react";
import { useQuestion } from "../../kit";
import { useLarceny } from "./types";

interface AskedProps {
  /** Where one step asks several things in turn. */
  page?: string | number;
  /** The choices follow it, so it rises as far as it must to show them. */
  leads?: boolean;
  className?: string;
  children: ReactNode;
}

/** What this step is about, kept in sight. */
export function Asked({ page, leads, className, children }: AskedProps) {
  const ref = useQuestion(`${useLarceny().view.step}/${page}`);
  return (
    <div ref={ref} className={clsx(className, leads && "lar-leads")}>
      {children}
    </div>
  );
}
