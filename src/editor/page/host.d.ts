// What the page needs of whatever runs it: `batog edit`, or `batog.html` by itself.
import type { Envelope, FileRequest, FileResponse, Response } from "./api.js";

export type Language = "en" | "ru";

/** The core's answer to the request of this name. */
export type Answer<Op> = Extract<Response, { op: Op }>;
export type FileAnswer<Op> = Extract<FileResponse, { op: Op }>;

export type Failure = Answer<"error"> & {
  /** The server is stopped, or does not answer. */
  isOffline?: boolean;
  /** The server has taken a request, and kept it too long. */
  isSilent?: boolean;
  /** The browser's storage is blocked or full. */
  isStorage?: boolean;
};

/** Nothing here throws: a failure is an answer too. */
export interface Way {
  isInstalled: boolean;
  send(envelope: Envelope): Promise<Response | Failure>;
  cancel(job: string): void;
  files(request: FileRequest, lang: Language): Promise<FileResponse | Failure>;
  language(): string | undefined;
  keepLanguage(lang: Language): void;
}
