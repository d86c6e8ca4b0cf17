import explanation from "../../../content/programs/routes-wrong-memo.ts?explanation";
import listing from "../../../content/programs/routes-wrong-memo.ts?listing";
import { smallPuzzle } from "./smallPuzzle.tsx";

export default smallPuzzle("routes-wrong-memo", listing, { ...explanation, board: "memo" });
