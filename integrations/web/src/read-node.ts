// Reads a file in Node.js, whose `fetch` knows no files.

import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import * as web from "./read.js";

function urlOf(address: string | URL): URL {
  const isUrl = address instanceof URL || /^[a-z]{2,}:/i.test(address);
  return isUrl ? new URL(address) : pathToFileURL(address);
}

export function read(address: string | URL): Promise<Uint8Array<ArrayBuffer>> {
  const url = urlOf(address);
  return url.protocol === "file:" ? readFile(url) : web.read(url);
}

export function beside(address: string | URL, file: string): URL {
  return web.beside(urlOf(address), file);
}
