/** Links and drafts are stored data: these must open for ever. Add to them, never change them. */
export const CODE = {
  name: "Countdown",
  source: 'function down(n) {\n  if (n > 0) down(n - 1);\n}\ndown(3);\nconsole.log("Zürich ♞");\n',
};

export const LINK_V1 =
  "1.eJyrVspLzE1VslJyzi_NK0nJL89T0lEqzi8tSgYJppXmJZdk5ucpgCQ08jQVqmPyFBQy0xQ08hTsFAw0oeIKugqGmtYxebUxeWABYxAnOT-vOD8nVS8nP10jRinq8J6izOQMhUcz58UogaSVagHcwinJ";

export const DRAFT_V1 = [
  "knightstep:draft:abc123",
  '{"version":1,"name":"Old draft","source":"console.log(1);","from":{"program":"knight","params":{"board":"3x4"}},"saved":1700000000000}',
] as const;
