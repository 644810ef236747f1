// Reads a file in a browser or a worker.

export async function read(address: string | URL): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`the server answers ${response.status}`);
  // Development servers answer so for any file that they lack.
  if (response.headers.get("content-type")?.startsWith("text/html")) {
    throw new Error("the server answers with a web page");
  }
  return new Uint8Array(await response.arrayBuffer());
}

/** The address of a file in the same folder as another. */
export function beside(address: string | URL, file: string): URL {
  return new URL(encodeURIComponent(file), new URL(address, globalThis.location?.href));
}
