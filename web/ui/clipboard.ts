/** The only way to copy over plain http. A listener supplies the text, so nothing has to be selected. */
function copyByCommand(text: string): boolean {
  const supply = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  const listening = new AbortController();
  // With no selection, Safari copies only if this event is cancelled.
  document.addEventListener("beforecopy", (event) => event.preventDefault(), { signal: listening.signal });
  document.addEventListener("copy", supply, { signal: listening.signal });
  const copied = document.execCommand("copy");
  listening.abort();
  return copied;
}

export async function copy(text: string): Promise<"copied" | "refused"> {
  if (!navigator.clipboard) return copyByCommand(text) ? "copied" : "refused";
  return navigator.clipboard.writeText(text).then(
    () => "copied",
    () => "refused",
  );
}

/** Opens a phone's share sheet, and otherwise copies. Firefox on Android has the sheet but drops the text. */
export async function shareOrCopy(text: string): Promise<"shared" | "cancelled" | "copied" | "refused"> {
  const hasSheet =
    "share" in navigator && matchMedia("(pointer: coarse)").matches && !navigator.userAgent.includes("Firefox");
  if (!hasSheet) return copy(text);
  return navigator.share({ text }).then(
    () => "shared",
    (error: Error) => (error.name === "AbortError" ? "cancelled" : copy(text)),
  );
}
