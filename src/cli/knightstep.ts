#!/usr/bin/env node
import { existsSync, readFileSync } from "node:fs";
import { enableCompileCache } from "node:module";
import { fileURLToPath } from "node:url";
import { type Command, InvalidArgumentError, program } from "commander";
import type { Place } from "./serve.ts";

enableCompileCache();

// This file and its bundle in build/cli/ are both two folders below the package's root.
const root = new URL("../../", import.meta.url);
const { version, description } = JSON.parse(readFileSync(new URL("package.json", root), "utf8"));

function parsePort(text: string): number {
  if (/^\s*\d+\s*$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError("A port is a whole number from 0 to 65535.");
}

function parseHost(text: string): string {
  // Node takes an empty host to mean every network.
  if (text.trim()) return text.trim();
  throw new InvalidArgumentError("Give an address such as 127.0.0.1 or 0.0.0.0.");
}

function parseSteps(text: string): number[] {
  return text.split(",").map((word) => {
    if (/^\s*end\s*$/i.test(word)) return Number.MAX_SAFE_INTEGER;
    if (/^\s*\d+\s*$/.test(word)) return Math.min(Number(word), Number.MAX_SAFE_INTEGER);
    throw new InvalidArgumentError("Give whole numbers or end, with commas: 500,20,end.");
  });
}

async function serve(place: Place, { args: [word] }: Command): Promise<void> {
  if (word !== undefined) program.error(`error: unknown command '${word}'`);
  const site = fileURLToPath(new URL("dist", root));
  if (!existsSync(site)) throw new Error(`There is no built site in ${site}. Run npm run build.`);
  const { addressesOf, listen, siteFiles } = await import("./serve.ts");
  const server = await listen(siteFiles(site), place);
  console.log(
    `Knightstep is at ${addressesOf(server).join("\n          and at ")}\nPress Ctrl+C to stop.`,
  );
}

program
  .name("knightstep")
  .description(`${description}\nWith no command, serves the site and prints its address.`)
  .version(version)
  .option("-p, --port <number>", "port to serve on; 0 takes any free one", parsePort, 8064)
  .option("--host <address>", "address to serve on; 0.0.0.0 for a network", parseHost, "127.0.0.1")
  .showHelpAfterError("Run knightstep --help for the options.")
  .allowExcessArguments()
  .action(serve);

program
  .command("trace")
  .description("run a program through the debugger's engine and print what it logs")
  .argument("<file>", "a JavaScript, TypeScript or Python file")
  .option("--at <steps>", "print the state at these steps as JSON, such as 500,20,end", parseSteps)
  .allowExcessArguments(false)
  .action(async (file: string, { at }: { at?: number[] }) => {
    const { trace } = await import("./trace.ts");
    await trace(file, at);
  });

program
  .command("explain")
  .description("say what a program's search did, and what looks wrong")
  .argument("<file>", "a JavaScript, TypeScript or Python file")
  .option("--json", "print one line of JSON instead")
  .allowExcessArguments(false)
  .action(async (file: string, { json = false }: { json?: boolean }) => {
    const { explain } = await import("./explain.ts");
    await explain(file, json);
  });

await program.parseAsync().catch((error: Error) => {
  console.error(`error: ${error.message}`);
  process.exitCode = 1;
});
