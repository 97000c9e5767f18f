export async function toBase64(picture: Blob): Promise<string> {
  const bytes = new Uint8Array(await picture.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}

export function fromBase64(picture: string): Blob {
  return new Blob([Uint8Array.from(atob(picture), (byte) => byte.charCodeAt(0))]);
}
