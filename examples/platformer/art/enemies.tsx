<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="enemies" tilewidth="24" tileheight="20" tilecount="24" columns="4" objectalignment="bottom">
 <image source="sprites/enemies.png" width="96" height="120"/>
 <tile id="0" type="beetle"/>
 <tile id="4" type="burr"/>
 <tile id="8" type="slime"/>
</tileset>
