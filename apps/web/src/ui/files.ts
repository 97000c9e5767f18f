/** Hands a file to the browser's downloads. The browser makes the name safe for its own system. */
export function saveFile(name: string, content: Blob | string, type = 'application/json'): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Asks for one file, such as `.json,.csv`. Resolves to nothing if the person cancels. */
export function openFile(accept: string): Promise<File | undefined> {
  const input = document.createElement('input');
  input.type = 'file';
  input.accept = accept;
  // Safari may collect an input that is not in the page while its picker is still open.
  input.hidden = true;
  document.body.append(input);

  return new Promise<File | undefined>((resolve) => {
    input.onchange = () => resolve(input.files?.[0]);
    input.oncancel = () => resolve(undefined);
    input.click();
  }).finally(() => input.remove());
}
