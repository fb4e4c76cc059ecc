import { useMemo, useRef } from "react";
import { encode } from "uqr";
import { Button } from "./Button";
import { toast } from "./Messages";
import "./Share.css";

export function QrCode({ url }: { url: string }) {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(url, { border: 2 });
    return { size, path: data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("") };
  }, [url]);
  return (
    <svg
      className="qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={`QR code for ${url}`}
      shapeRendering="crispEdges"
    >
      <path d={path} />
    </svg>
  );
}

export async function copyFrom(field: HTMLInputElement | HTMLTextAreaElement | null): Promise<void> {
  if (!field) return;
  field.select();
  // Plain http has no clipboard API, and there the older command still works.
  const copied = await (navigator.clipboard?.writeText(field.value) ?? Promise.reject()).then(
    () => true,
    () => document.execCommand("copy"),
  );
  toast(copied ? "Copied." : "It is selected. Copy it from there.");
}

/** A link with a button that copies it. */
export function CopyLink({ label, url }: { label: string; url: string }) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <div className="copy-link">
      <input ref={input} className="input" aria-label={label} readOnly value={url} />
      <Button
        icon="linked-rings"
        aria-label={`Copy the ${label.toLowerCase()}`}
        onClick={() => copyFrom(input.current)}
      >
        Copy
      </Button>
    </div>
  );
}
