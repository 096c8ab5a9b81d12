export function saveFile(file: Blob, name: string): void {
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: name }).click();
}
