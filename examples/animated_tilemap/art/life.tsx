<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="life" tilewidth="16" tileheight="16" tilecount="176" columns="16">
 <image source="life.png" width="256" height="176"/>
 <tile id="0">
  <animation>
   <frame tileid="0" duration="150"/>
   <frame tileid="3" duration="150"/>
   <frame tileid="6" duration="150"/>
   <frame tileid="9" duration="150"/>
  </animation>
 </tile>
 <tile id="1">
  <animation>
   <frame tileid="1" duration="150"/>
   <frame tileid="4" duration="150"/>
   <frame tileid="7" duration="150"/>
   <frame tileid="10" duration="150"/>
  </animation>
 </tile>
 <tile id="2">
  <animation>
   <frame tileid="2" duration="150"/>
   <frame tileid="5" duration="150"/>
   <frame tileid="8" duration="150"/>
   <frame tileid="11" duration="150"/>
  </animation>
 </tile>
 <tile id="16">
  <animation>
   <frame tileid="16" duration="150"/>
   <frame tileid="19" duration="150"/>
   <frame tileid="22" duration="150"/>
   <frame tileid="25" duration="150"/>
  </animation>
 </tile>
 <tile id="17">
  <animation>
   <frame tileid="17" duration="150"/>
   <frame tileid="20" duration="150"/>
   <frame tileid="23" duration="150"/>
   <frame tileid="26" duration="150"/>
  </animation>
 </tile>
 <tile id="18">
  <animation>
   <frame tileid="18" duration="150"/>
   <frame tileid="21" duration="150"/>
   <frame tileid="24" duration="150"/>
   <frame tileid="27" duration="150"/>
  </animation>
 </tile>
 <tile id="28">
  <animation>
   <frame tileid="28" duration="150"/>
   <frame tileid="29" duration="150"/>
   <frame tileid="30" duration="150"/>
   <frame tileid="31" duration="150"/>
  </animation>
 </tile>
 <tile id="32">
  <animation>
   <frame tileid="32" duration="150"/>
   <frame tileid="35" duration="150"/>
   <frame tileid="38" duration="150"/>
   <frame tileid="41" duration="150"/>
  </animation>
 </tile>
 <tile id="33">
  <animation>
   <frame tileid="33" duration="150"/>
   <frame tileid="36" duration="150"/>
   <frame tileid="39" duration="150"/>
   <frame tileid="42" duration="150"/>
  </animation>
 </tile>
 <tile id="34">
  <animation>
   <frame tileid="34" duration="150"/>
   <frame tileid="37" duration="150"/>
   <frame tileid="40" duration="150"/>
   <frame tileid="43" duration="150"/>
  </animation>
 </tile>
 <tile id="44">
  <animation>
   <frame tileid="44" duration="300"/>
   <frame tileid="45" duration="300"/>
   <frame tileid="46" duration="300"/>
   <frame tileid="47" duration="300"/>
  </animation>
 </tile>
 <tile id="60">
  <animation>
   <frame tileid="60" duration="300"/>
   <frame tileid="61" duration="300"/>
   <frame tileid="62" duration="300"/>
   <frame tileid="63" duration="300"/>
  </animation>
 </tile>
 <tile id="66">
  <animation>
   <frame tileid="66" duration="300"/>
   <frame tileid="69" duration="300"/>
   <frame tileid="72" duration="300"/>
   <frame tileid="75" duration="300"/>
  </animation>
 </tile>
 <tile id="76">
  <animation>
   <frame tileid="76" duration="150"/>
   <frame tileid="77" duration="150"/>
   <frame tileid="78" duration="150"/>
   <frame tileid="79" duration="150"/>
  </animation>
 </tile>
 <tile id="112">
  <animation>
   <frame tileid="112" duration="600"/>
   <frame tileid="114" duration="600"/>
   <frame tileid="116" duration="600"/>
   <frame tileid="118" duration="600"/>
  </animation>
 </tile>
 <tile id="113">
  <animation>
   <frame tileid="113" duration="600"/>
   <frame tileid="115" duration="600"/>
   <frame tileid="117" duration="600"/>
   <frame tileid="119" duration="600"/>
  </animation>
 </tile>
 <tile id="120">
  <animation>
   <frame tileid="120" duration="600"/>
   <frame tileid="122" duration="600"/>
   <frame tileid="124" duration="600"/>
   <frame tileid="126" duration="600"/>
  </animation>
 </tile>
 <tile id="121">
  <animation>
   <frame tileid="121" duration="600"/>
   <frame tileid="123" duration="600"/>
   <frame tileid="125" duration="600"/>
   <frame tileid="127" duration="600"/>
  </animation>
 </tile>
 <tile id="128">
  <animation>
   <frame tileid="128" duration="600"/>
   <frame tileid="130" duration="600"/>
   <frame tileid="132" duration="600"/>
   <frame tileid="134" duration="600"/>
  </animation>
 </tile>
 <tile id="129">
  <animation>
   <frame tileid="129" duration="600"/>
   <frame tileid="131" duration="600"/>
   <frame tileid="133" duration="600"/>
   <frame tileid="135" duration="600"/>
  </animation>
 </tile>
 <tile id="136">
  <animation>
   <frame tileid="136" duration="600"/>
   <frame tileid="138" duration="600"/>
   <frame tileid="140" duration="600"/>
   <frame tileid="142" duration="600"/>
  </animation>
 </tile>
 <tile id="137">
  <animation>
   <frame tileid="137" duration="600"/>
   <frame tileid="139" duration="600"/>
   <frame tileid="141" duration="600"/>
   <frame tileid="143" duration="600"/>
  </animation>
 </tile>
 <tile id="144">
  <animation>
   <frame tileid="144" duration="450"/>
   <frame tileid="146" duration="450"/>
   <frame tileid="148" duration="450"/>
   <frame tileid="150" duration="450"/>
  </animation>
 </tile>
 <tile id="145">
  <animation>
   <frame tileid="145" duration="450"/>
   <frame tileid="147" duration="450"/>
   <frame tileid="149" duration="450"/>
   <frame tileid="151" duration="450"/>
  </animation>
 </tile>
 <tile id="152">
  <animation>
   <frame tileid="152" duration="600"/>
   <frame tileid="154" duration="600"/>
   <frame tileid="156" duration="600"/>
   <frame tileid="158" duration="600"/>
  </animation>
 </tile>
 <tile id="153">
  <animation>
   <frame tileid="153" duration="600"/>
   <frame tileid="155" duration="600"/>
   <frame tileid="157" duration="600"/>
   <frame tileid="159" duration="600"/>
  </animation>
 </tile>
 <tile id="160">
  <animation>
   <frame tileid="160" duration="450"/>
   <frame tileid="162" duration="450"/>
   <frame tileid="164" duration="450"/>
   <frame tileid="166" duration="450"/>
  </animation>
 </tile>
 <tile id="161">
  <animation>
   <frame tileid="161" duration="450"/>
   <frame tileid="163" duration="450"/>
   <frame tileid="165" duration="450"/>
   <frame tileid="167" duration="450"/>
  </animation>
 </tile>
 <tile id="168">
  <animation>
   <frame tileid="168" duration="600"/>
   <frame tileid="170" duration="600"/>
   <frame tileid="172" duration="600"/>
   <frame tileid="174" duration="600"/>
  </animation>
 </tile>
 <tile id="169">
  <animation>
   <frame tileid="169" duration="600"/>
   <frame tileid="171" duration="600"/>
   <frame tileid="173" duration="600"/>
   <frame tileid="175" duration="600"/>
  </animation>
 </tile>
</tileset>
