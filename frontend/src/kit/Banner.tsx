import type { ReactNode } from "react";
import { Button } from "./Button";
import { Icon } from "./Icon";
import "./Banner.css";

interface BannerProps {
  icon: string;
  children: ReactNode;
  /** Buttons that answer it. */
  actions?: ReactNode;
  onDismiss?: () => void;
}

/** A slip under the header. Unlike a toast, it stays until it is dealt with. */
export function Banner({ icon, children, actions, onDismiss }: BannerProps) {
  return (
    <div className="banner on-paper" role="status">
      <Icon name={icon} />
      <p>{children}</p>
      {actions}
      {onDismiss && <Button variant="bare" icon="cross" aria-label="Dismiss" onClick={onDismiss} />}
    </div>
  );
}
