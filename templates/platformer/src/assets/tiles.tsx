<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tiles" tilewidth="16" tileheight="16" tilecount="80" columns="8">
 <image source="tiles.png" width="128" height="160"/>
 <tile id="4">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="5">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="20">
  <properties>
   <property name="oneWay" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="6"/>
  </objectgroup>
 </tile>
 <tile id="21">
  <properties>
   <property name="oneWay" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="6"/>
  </objectgroup>
 </tile>
 <tile id="22">
  <properties>
   <property name="oneWay" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="6"/>
  </objectgroup>
 </tile>
 <tile id="23">
  <objectgroup draworder="index">
   <object id="1" x="4" y="11" width="8" height="5"/>
  </objectgroup>
 </tile>
 <tile id="28">
  <objectgroup draworder="index">
   <object id="1" x="0" y="11" width="16" height="5"/>
  </objectgroup>
  <animation>
   <frame tileid="28" duration="180"/>
   <frame tileid="29" duration="180"/>
   <frame tileid="30" duration="180"/>
   <frame tileid="31" duration="180"/>
  </animation>
 </tile>
 <tile id="34" type="mushroom">
  <animation>
   <frame tileid="34" duration="400"/>
   <frame tileid="35" duration="400"/>
  </animation>
 </tile>
 <tile id="36" type="coin">
  <animation>
   <frame tileid="36" duration="130"/>
   <frame tileid="37" duration="130"/>
   <frame tileid="38" duration="130"/>
   <frame tileid="39" duration="130"/>
  </animation>
 </tile>
 <tile id="40" type="beetle"/>
 <tile id="41" type="signpost"/>
 <wangsets>
  <wangset name="Earth" type="edge" tile="1">
   <wangcolor name="Earth" color="#8f5b45" tile="9" probability="1"/>
   <wangtile tileid="0" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="1" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="2" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="3" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="8" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="9" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="10" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="11" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="16" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="17" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="18" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="19" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="24" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="25" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="26" wangid="0,0,0,0,0,0,1,0"/>
  </wangset>
 </wangsets>
</tileset>
