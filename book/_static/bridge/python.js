// Call the functions of book/_adapters from a page. Nothing is loaded until the first call.
(() => {
  "use strict";

  const MESSAGES = {
    file: "Python cannot start in a page that was opened as a file. Run “make read” in the " +
      "book’s folder, or use the notebooks.",
    unavailable: "Python could not be loaded. Check your connection and try again. If it still " +
      "fails, use a newer browser, or the notebooks.",
    crashed: "Python broke down, perhaps for lack of memory. It will start afresh next time.",
    fault: "That went wrong because of a fault in the book itself. What you typed is still here.",
    stopped: "Stopped.",
  };
  const isFile = location.protocol === "file:";
  const queue = []; // the first call in it is the one that is running
  let worker;

  const failure = (kind, message = MESSAGES[kind], cause) =>
    Object.assign(new Error(message, { cause }), { kind });

  /** A live region reads out each change, so only the bar moves with every byte. */
  function show(status, words, share) {
    if (!status) return;
    if (status.textContent !== words || !status.querySelector("progress")) {
      status.replaceChildren(words, element("progress", { "aria-label": "Progress" }));
    }
    if (share !== undefined) status.lastChild.value = share;
  }

  function hear({ data }) {
    const { status, onNews, resolve, reject } = queue[0];
    if (data.loading) {
      const { what, loaded, total } = data.loading;
      show(status, `Loading ${what} (${(total / 1e6).toFixed(1)} MB)… `, loaded / total);
    } else if (data.running) {
      show(status, "Running… ");
    } else if (data.news) {
      const words = onNews?.(data.news);
      if (words) show(status, words);
    } else if (data.failure) {
      end(data.failure, data.detail);
    } else {
      status?.replaceChildren();
      const { value, refusal, fault } = data.reply;
      if (fault) {
        console.error(fault);
        reject(failure("fault", MESSAGES.fault, fault));
      } else if (refusal !== undefined) reject(failure("refusal", refusal));
      else resolve(value);
      queue.shift();
      if (queue.length) send();
    }
  }

  function send() {
    try {
      worker ??= Object.assign(new Worker(Edition.addresses["worker.js"], { type: "module" }), {
        onmessage: hear,
        onerror: (event) => end("unavailable", event.message),
      });
      show(queue[0].status, "Starting… ");
      worker.postMessage(queue[0].request);
    } catch (error) {
      end("unavailable", error);
    }
  }

  /** Give up the worker, and every call that waits for it. The next call starts another. */
  function end(kind, detail) {
    if (detail) console.error(detail);
    if (worker) Object.assign(worker, { onmessage: null, onerror: null }).terminate();
    worker = undefined;
    for (const { status, reject } of queue.splice(0)) {
      status?.replaceChildren();
      reject(failure(kind, MESSAGES[kind], detail));
    }
  }

  /**
   * Call "module.function" of book/_adapters with keyword arguments: JSON, or a Uint8Array for bytes.
   * The element `status` shows the progress meanwhile. `onNews` is given whatever the function
   * passes to `tell_page`, and may return new words for `status`.
   * It rejects with an Error whose message is for the reader, and whose `kind` is "refusal"
   * (an InputError) or a key of MESSAGES.
   */
  function call(name, keywords = {}, status, onNews) {
    if (isFile) return Promise.reject(failure("file"));
    const plain = {}, bytes = {};
    for (const [key, value] of Object.entries(keywords)) {
      if (value instanceof Uint8Array) bytes[key] = value;
      else plain[key] = value;
    }
    const request = { name, json: JSON.stringify(plain), bytes, addresses: Edition.addresses };
    return new Promise((resolve, reject) => {
      queue.push({ request, status, onNews, resolve, reject });
      if (queue.length === 1) send();
      else show(status, "Waiting for other code on this page to finish… ");
    }).catch(async (error) => {
      if (error.kind === "unavailable") error.message = await Edition.whyMissing(error.message);
      throw error;
    });
  }

  globalThis.Python = {
    call,
    stop: () => queue.length && end("stopped"),
    /** Why no call can work here, if that is known before trying. */
    obstacle: isFile ? MESSAGES.file : "",
  };
})();
