// Serve the kept copy. Only keep.js installs this, and the build puts it at the root of the site.
//
// A page belongs to one edition: the server's when the page opens, or with no connection the
// copy's. All that it asks for later comes from the copy only if the copy is of that edition. So a
// connection that comes or goes cannot give a page the scripts of the other. A file that is
// fetched on demand has its checksum in its address, so any copy that has it will do.
importScripts("_static/offline/copies.js");

const ROOT = registration.scope;
const copies = copiesAt(ROOT);
const NOTES = copies.cacheName("pages"); // in a cache, as the browser stops this worker at will
const MOST_NOTES = 200; // far more than the pages that anyone has open
const noteOf = (client) => new URL(`?client=${client}`, ROOT);

async function noteEdition(client, edition) {
  const notes = await caches.open(NOTES);
  await notes.put(noteOf(client), new Response(edition));
  for (const old of (await notes.keys()).slice(0, -MOST_NOTES)) await notes.delete(old);
}

/** The edition of the page that asks. A new page is given one, and its Python inherits it. */
async function editionFor({ request, clientId, resultingClientId }) {
  const isNewPage = request.mode === "navigate";
  const note = !isNewPage && await caches.match(noteOf(clientId), { cacheName: NOTES });
  if (note && !resultingClientId) return note.text();
  const kept = await copies.kept();
  if (!kept) return undefined;
  const edition = note ? await note.text() : (await copies.published() ?? kept).name;
  // On a full disk the page must still open. Its edition is then found anew for each request.
  await noteEdition(resultingClientId || clientId, edition).catch(console.error);
  return edition;
}

/** The browser's own caches may hold another edition, so they must ask before they reuse a file. */
async function fromTheServer(request) {
  const response = await fetch(request, { cache: "no-cache" });
  if (!response.ok) return response;
  const headers = new Headers(response.headers);
  headers.set("Cache-Control", "no-cache");
  return new Response(response.body, { status: response.status, headers });
}

async function respond(event) {
  const file = new URL(event.request.url).pathname.replace(/\/$/, "/index.html");
  const cacheName = copies.cacheName(await editionFor(event));
  const among = file.includes("/_static/on_demand/") ? {} : { cacheName };
  return await caches.match(file, among) ?? fromTheServer(event.request);
}

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("fetch", (event) => {
  const { url, method, cache } = event.request;
  const isForKeeping = url === copies.LISTING.href || cache === "no-store";
  if (method === "GET" && url.startsWith(ROOT) && !isForKeeping) event.respondWith(respond(event));
});
