// Pyodide, off the page's thread, so that the page stays alive and can stop it. See python.js.
const plainFetch = fetch;

/** Gives a function to which each arriving file is shown. It tells the page how far they are. */
function progressMeter(what, total) {
  let loaded = 0;
  postMessage({ loading: { what, loaded, total } });
  return async (response) => {
    if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
    const reader = response.clone().body.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      loaded += part.value.length;
      postMessage({ loading: { what, loaded, total } });
    }
    return response;
  };
}

/** Pyodide reports no progress, and waits forever if its WebAssembly fails. So we watch both. */
function startCore(folder, count) {
  return new Promise((resolve, reject) => {
    globalThis.fetch = (...request) => {
      const response = plainFetch(...request);
      response.then(count).catch(reject);
      return response;
    };
    const { instantiateStreaming } = WebAssembly;
    WebAssembly.instantiateStreaming = (...parts) => instantiateStreaming(...parts).catch(reject);
    const folders = { indexURL: folder, packageBaseUrl: folder }; // never a CDN
    import(`${folder}pyodide.mjs`)
      .then(({ loadPyodide }) => loadPyodide(folders))
      .then(resolve, reject);
  });
}

/** `addresses` says where the page's own edition of each file is. */
async function start(addresses) {
  const { sizes, modules } = await (await plainFetch(addresses["manifest.json"])).json();
  const download = (archive, count) =>
    plainFetch(addresses[`${archive}.zip`]).then(count).then((response) => response.arrayBuffer());
  const count = progressMeter("Python", sizes.pyodide + sizes.NumPy + sizes.pcalearn);
  const [pyodide, ...files] = await Promise.all([
    startCore(`${addresses.pyodide}/`, count),
    download("NumPy", count),
    download("pcalearn", count),
  ]);
  const unpack = (file) => pyodide.unpackArchive(file, "zip", { extractDir: pyodide.sitePackages });
  files.forEach(unpack);
  const bridge = pyodide.pyimport("book._adapters.bridge");
  bridge.connect(JSON.stringify(modules), (news) => postMessage({ news: JSON.parse(news) }));
  return {
    call: (name, json, bytes) => JSON.parse(bridge.call(name, json, pyodide.toPy(bytes))),
    add: async (archive) => unpack(await download(archive, progressMeter(archive, sizes[archive]))),
  };
}

let started;

globalThis.onmessage = async ({ data: { name, json, bytes, addresses } }) => {
  let failure; // what it would mean if the next step threw
  let reply = {};
  try {
    do {
      failure = "unavailable";
      const python = await (started ??= start(addresses));
      if (reply.fetch) await python.add(reply.fetch);
      failure = "crashed";
      postMessage({ running: true });
      reply = python.call(name, json, bytes);
    } while (reply.fetch);
    postMessage({ reply });
  } catch (error) {
    postMessage({ failure, detail: String(error) });
  }
};
