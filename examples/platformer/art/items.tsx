<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="items" tilewidth="16" tileheight="16" tilecount="16" columns="8">
 <image source="items.png" width="128" height="32"/>
 <tile id="0" type="coin">
  <animation>
   <frame tileid="0" duration="300"/>
   <frame tileid="1" duration="100"/>
   <frame tileid="2" duration="100"/>
   <frame tileid="3" duration="100"/>
  </animation>
 </tile>
 <tile id="4" type="gem">
  <animation>
   <frame tileid="4" duration="400"/>
   <frame tileid="5" duration="100"/>
   <frame tileid="6" duration="200"/>
   <frame tileid="5" duration="100"/>
  </animation>
 </tile>
 <tile id="7" type="coin">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="8" type="heart">
  <animation>
   <frame tileid="8" duration="400"/>
   <frame tileid="9" duration="400"/>
  </animation>
 </tile>
 <tile id="10">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="springy" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="10" duration="400"/>
   <frame tileid="11" duration="200"/>
  </animation>
 </tile>
 <tile id="12">
  <properties>
   <property name="sharp" type="bool" value="true"/>
  </properties>
 </tile>
</tileset>
