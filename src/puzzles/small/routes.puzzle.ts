import explanation from "../../../content/programs/routes.ts?explanation";
import listing from "../../../content/programs/routes.ts?listing";
import { smallPuzzle } from "./smallPuzzle.tsx";

export default smallPuzzle("routes", listing, { ...explanation, board: "memo" });
