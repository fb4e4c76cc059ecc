import { deviceTimeZone } from "../lib/time";

/** Every zone that this browser knows, and the `current` one even if it does not. */
export const timeZones = (current: string) =>
  [...new Set([current, deviceTimeZone(), "UTC", ...(Intl.supportedValuesOf?.("timeZone") ?? [])])].sort();

export const zoneName = (zone: string) => zone.replaceAll("_", " ");
