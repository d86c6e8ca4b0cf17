// search=permute board=null finding=shared-counter solutions=any
var digits = "23";
var keys = { 2: "abc", 3: "def" };
var out = [];
var j;
function permute(pos, text) {
  if (pos == digits.length) {
    out.push(text);
    return;
  }
  var options = keys[digits[pos]];
  for (j = 0; j < options.length; j++) {
    permute(pos + 1, text + options[j]);
  }
}
permute(0, "");
console.log(out);
