import explanation from "../../../content/programs/countdown.ts?explanation";
import listing from "../../../content/programs/countdown.ts?listing";
import { smallPuzzle } from "./smallPuzzle.tsx";

export default smallPuzzle("countdown", listing, explanation);
