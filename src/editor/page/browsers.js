// Says so if this browser cannot run the page. It is no module and uses only old syntax, so that any browser runs it.
(function () {
  var isAlone = Boolean(document.getElementById("core"));
  var isNewEnough = "DecompressionStream" in window && "HTMLDialogElement" in window && CSS.supports("height", "1dvh");
  // Lockdown Mode takes WebAssembly away from a browser that is new enough.
  var canRun = isNewEnough && (!isAlone || "WebAssembly" in window);
  if (!canRun) document.documentElement.className = "cannot-run";
})();
