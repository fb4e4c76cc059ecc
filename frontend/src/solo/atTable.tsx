/** Solo play's parts of a table. Each is fetched when it is first drawn, and the table plays on if it fails. */
import { type ComponentType, lazy, Suspense } from "react";
import { Boundary } from "../kit/Boundary";

function later<P extends object>(load: () => Promise<{ default: ComponentType<P> }>) {
  const Part = lazy(load);
  return (props: P) => (
    <Boundary fallback={null}>
      <Suspense>
        <Part {...props} />
      </Suspense>
    </Boundary>
  );
}

export const Afterwards = later(() => import("./Afterwards"));
export const Counsel = later(() => import("./Counsel"));
export const Greeting = later(() => import("./Greeting"));
