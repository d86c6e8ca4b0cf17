export { RUN } from "../run.ts";
