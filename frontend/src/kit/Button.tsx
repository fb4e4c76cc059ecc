import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";
import { Link } from "wouter";
import { Icon } from "./Icon";
import "./Button.css";

interface Look {
  /** `gold` is the one next action; `paper` a big second choice; `bare` an icon alone. */
  variant?: "gold" | "paper" | "outline" | "bare";
  icon?: string;
  arrow?: boolean;
  /** Small print; on a closed action, when it opens. */
  hint?: ReactNode;
  children?: ReactNode;
  className?: string;
}

function Face({ icon, arrow, hint, children }: Look) {
  return (
    <>
      {icon && <Icon name={icon} />}
      {children && (
        <span className="button-words">
          <span>{children}</span> {hint && <small>{hint}</small>}
        </span>
      )}
      {arrow && <Icon name="arrow" />}
    </>
  );
}

export function Button({
  variant = "outline",
  icon,
  arrow,
  hint,
  children,
  className,
  ...rest
}: Look & ComponentProps<"button">) {
  return (
    <button type="button" className={clsx("button", `button-${variant}`, className)} {...rest}>
      <Face icon={icon} arrow={arrow} hint={hint}>
        {children}
      </Face>
    </button>
  );
}

export function ButtonLink({
  variant = "outline",
  className,
  href,
  label,
  ...face
}: Look & { href: string; label?: string }) {
  return (
    <Link href={href} aria-label={label} className={clsx("button", `button-${variant}`, className)}>
      <Face {...face} />
    </Link>
  );
}
