// Run pack.py in Pyodide. The argument is the folder that holds the wheels and takes the archives.
import { loadPyodide } from "pyodide";

const [folder] = Deno.args, { FS, runPython } = await loadPyodide();
const beside = (name) => Deno.readTextFileSync(new URL(name, import.meta.url));
const names = (path) => [...Deno.readDirSync(`${folder}/${path}`)].map(({ name }) => name);

for (const archive of names("wheels")) {
  FS.mkdirTree(`/wheels/${archive}`);
  for (const path of names(`wheels/${archive}`).map((wheel) => `/wheels/${archive}/${wheel}`)) {
    FS.writeFile(path, Deno.readFileSync(folder + path));
  }
}
FS.writeFile("/archives.toml", beside("archives.toml"));
runPython(beside("pack.py"));
for (const archive of names("wheels")) {
  Deno.writeFileSync(`${folder}/archives/${archive}.zip`, FS.readFile(`/${archive}.zip`));
}
