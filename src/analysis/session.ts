export interface Progress {
  /** Battles played, and the present estimate of how many there will be. */
  done: number;
  total: number;
  /** What is going on, for work that has several stages. */
  stage?: string;
}

/** How any analysis is carried out. None of it changes the results. */
export interface RunOptions {
  /** Worker threads; one for each core by default. */
  workers?: number;
  /** Stops the work, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}
