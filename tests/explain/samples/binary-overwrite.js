// search=fill board=null
function fill(bits, i) {
  if (i === bits.length) {
    /*s*/ console.log(bits.join(""));
    return;
  }
  bits[i] = 0;
  fill(bits, i + 1);
  bits[i] = 1;
  fill(bits, i + 1);
}
fill(new Array(4).fill(0), 0);
